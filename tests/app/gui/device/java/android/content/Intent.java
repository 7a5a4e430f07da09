package android.content;

import android.net.Uri;
import android.os.Bundle;
import android.os.Parcelable;

public class Intent {
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String ACTION_VIEW = "android.intent.action.VIEW";
    public static final String EXTRA_EXCLUDE_COMPONENTS = "android.intent.extra.EXCLUDE_COMPONENTS";
    public static final String EXTRA_STREAM = "android.intent.extra.STREAM";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";
    public static final int FLAG_ACTIVITY_CLEAR_TOP = 67108864;
    public static final int FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY = 1048576;
    public static final int FLAG_ACTIVITY_NEW_TASK = 268435456;
    public static final int FLAG_ACTIVITY_SINGLE_TOP = 536870912;
    public static final int FLAG_GRANT_READ_URI_PERMISSION = 1;

    public String action, type;
    public int flags;
    public Uri data;
    public ClipData clip;
    public ComponentName component;
    public Intent offered;
    public Bundle extras;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent offered, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.offered = offered;
        return chooser;
    }

    public static Intent makeMainActivity(ComponentName component) {
        Intent main = new Intent("android.intent.action.MAIN");
        main.component = component;
        return main;
    }

    public String getAction() { return action; }
    public int getFlags() { return flags; }
    public Uri getData() { return data; }
    public Bundle getExtras() { return extras; }
    public ComponentName getComponent() { return component; }
    public Intent addFlags(int more) { flags |= more; return this; }
    public Intent setType(String type) { this.type = type; return this; }
    public void setClipData(ClipData clip) { this.clip = clip; }
    public Intent putExtra(String name, String value) { return with(name, value); }
    public Intent putExtra(String name, Parcelable value) { return with(name, value); }
    public Intent putExtra(String name, Parcelable[] value) { return with(name, value); }

    public Intent with(String name, Object value) {
        extras = extras != null ? extras : new Bundle();
        extras.values.put(name, value);
        return this;
    }
}
