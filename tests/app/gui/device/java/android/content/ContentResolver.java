package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;

/** It serves any URI, as Android does an app's own. A URI's last part names a file in the current folder. */
public class ContentResolver {
    public final Cursor query(Uri uri, String[] columns, String where, String[] values, String order) {
        return uri.toString().endsWith("nameless") ? null : new Cursor() {
            public boolean moveToFirst() { return true; }
            public int getColumnIndex(String name) { return name.equals("_display_name") ? 1 : -1; }
            public String getString(int column) { return column == 1 ? "\u68cb\ud83d\ude00.txt" : "42"; }
            public void close() {}
        };
    }

    public final ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws FileNotFoundException {
        return new ParcelFileDescriptor(uri.toString().replaceAll(".*/", ""), mode);
    }
}
