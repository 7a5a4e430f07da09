package android.net;

import java.net.URI;

public class Uri implements android.os.Parcelable {
    private URI uri;

    public static Uri parse(String text) {
        Uri parsed = new Uri();
        parsed.uri = URI.create(text);
        return parsed;
    }

    public String getScheme() { return uri.getScheme(); }
    public String getAuthority() { return uri.getAuthority(); }
    @Override public String toString() { return uri.toString(); }
}
