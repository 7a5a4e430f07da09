package org.kansosen;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.os.ParcelFileDescriptor;
import java.util.List;

/** The steps that java_device_test.cpp has Android and other apps take. Each tells what came of it. */
final class OtherApps {
    private static String deliver(Intent intent, Bundle savedState) {
        ReceiveActivity activity = new ReceiveActivity();
        activity.intent = intent;
        Context.granted.clear();
        Context.started = null;
        activity.onCreate(savedState);
        assert activity.isFinished && Context.started.component.name().equals("QtActivity");
        assert Context.started.data == null && Context.started.extras == null : "Recents would repeat it";
        return String.join(" ", Context.granted);
    }

    private static Intent text() {
        return new Intent(Intent.ACTION_SEND).with(Intent.EXTRA_TEXT, new StringBuilder("f5d6"));
    }

    static String sendText() { return deliver(text(), null); }
    static String recreate() { return deliver(text(), new Bundle()); }
    static String sendNothing() { return deliver(new Intent(Intent.ACTION_SEND), null); }

    static String relaunchFromRecents() {
        return deliver(text().addFlags(Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY), null);
    }

    static String sendDamage() {
        return deliver(text().with(Intent.EXTRA_TEXT, new IllegalStateException()), null);
    }

    static String sendFile() {
        return deliver(text().putExtra(Intent.EXTRA_STREAM, Uri.parse("content://A/1")), null);
    }

    static String sendFiles() {
        List<Object> files = List.of(Uri.parse("content://A/withheld"), 7, Uri.parse("content://A/2"));
        return deliver(new Intent("android.intent.action.SEND_MULTIPLE").with(Intent.EXTRA_STREAM, files), null);
    }

    static String viewFile() {
        Intent intent = new Intent(Intent.ACTION_VIEW).with("other", 1);
        intent.data = Uri.parse("content://A/3");
        return deliver(intent, null);
    }

    static String countOpenFiles() { return String.valueOf(ParcelFileDescriptor.openCount); }

    static String describeShare() {
        Intent sent = Context.started.offered;
        Object content = sent.extras.get(sent.clip != null ? Intent.EXTRA_STREAM : Intent.EXTRA_TEXT);
        return sent.type + " " + content + " " + sent.flags;
    }
}
