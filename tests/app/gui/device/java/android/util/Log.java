package android.util;

public final class Log {
    public static int w(String tag, Throwable failure) { return 0; }
}
