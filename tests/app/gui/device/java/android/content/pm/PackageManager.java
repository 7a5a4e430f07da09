package android.content.pm;

import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;

public class PackageManager {
    public Intent getLaunchIntentForPackage(String name) {
        return Intent.makeMainActivity(new ComponentName("QtActivity"));
    }

    /** Android hides most of the other apps. */
    public ProviderInfo resolveContentProvider(String authority, int flags) {
        ProviderInfo provider = new ProviderInfo();
        provider.packageName = authority.equals(Context.PACKAGE + ".outgoing") ? Context.PACKAGE : authority;
        return authority.equals("hidden") ? null : provider;
    }
}
