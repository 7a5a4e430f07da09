package android.content;

import android.content.pm.PackageManager;
import android.net.Uri;
import java.util.ArrayList;
import java.util.List;

public class Context {
    public static final String PACKAGE = "org.kansosen.Kansosen";
    public static final List<String> granted = new ArrayList<>();
    public static Intent started;

    public String getPackageName() { return PACKAGE; }
    public PackageManager getPackageManager() { return new PackageManager(); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public void startActivity(Intent intent) { started = intent; }

    public void grantUriPermission(String receiver, Uri uri, int flags) {
        if (uri.toString().endsWith("withheld")) {
            throw new SecurityException("No grant");
        }
        granted.add(uri.toString());
    }
}
