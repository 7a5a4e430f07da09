package android.os;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.reflect.Field;

public class ParcelFileDescriptor {
    public static int openCount;
    private final RandomAccessFile file;
    private final int number;

    public ParcelFileDescriptor(String path, String mode) throws FileNotFoundException {
        file = new RandomAccessFile(path, mode.equals("r") ? "r" : "rw");
        try {
            if (mode.equals("wt")) {
                file.setLength(0);
            }
            Field field = FileDescriptor.class.getDeclaredField("fd");
            field.setAccessible(true);
            number = field.getInt(file.getFD());
        } catch (IOException | ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
        ++openCount;
    }

    public int getFd() { return number; }

    public void close() throws IOException {
        file.close();
        --openCount;
    }
}
