package org.kansosen;

import android.content.ClipData;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ProviderInfo;
import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import androidx.core.content.FileProvider;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The Java side of app/gui/device/android/java_device.cpp, which calls these methods by name. */
final class Device {
    /** Each is a text, which may be empty, and then the URIs of any files. */
    private static final Queue<String[]> arrivals = new ConcurrentLinkedQueue<>();
    /** Until the app first asks, arrived() may have no code behind it. */
    private static volatile boolean isAppListening;

    private Device() {}

    private static native void arrived();

    static void addArrival(String[] arrival) {
        arrivals.add(arrival);
        if (isAppListening) {
            arrived();
        }
    }

    static String[] takeArrival() {
        isAppListening = true;
        return arrivals.poll();
    }

    static String nameOf(Context context, String uri) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = context.getContentResolver()
                .query(ofAnotherApp(context, uri), columns, null, null, null)) {
            // Some providers give other columns than those asked for.
            int column = row != null && row.moveToFirst() ? row.getColumnIndex(columns[0]) : -1;
            return column < 0 ? null : row.getString(column);
        }
    }

    static ParcelFileDescriptor open(Context context, String uri, String mode)
            throws FileNotFoundException {
        return context.getContentResolver().openFileDescriptor(ofAnotherApp(context, uri), mode);
    }

    static void shareText(Context context, String text) {
        offer(context, new Intent(Intent.ACTION_SEND).setType("text/plain")
                .putExtra(Intent.EXTRA_TEXT, text));
    }

    static void shareFile(Context context, String path, String mediaType) {
        Uri uri = FileProvider.getUriForFile(
                context, context.getPackageName() + ".outgoing", new File(path));
        Intent intent = new Intent(Intent.ACTION_SEND).setType(mediaType)
                .putExtra(Intent.EXTRA_STREAM, uri).addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        intent.setClipData(ClipData.newRawUri("", uri)); // Lets the chooser show a preview.
        offer(context, intent);
    }

    private static void offer(Context context, Intent intent) {
        ComponentName[] itself = {new ComponentName(context, ReceiveActivity.class)};
        context.startActivity(Intent.createChooser(intent, null)
                .putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, itself));
    }

    /** Android would open this app's private files for it, whoever named them. */
    private static Uri ofAnotherApp(Context context, String text) {
        Uri uri = Uri.parse(text);
        String authority = uri.getAuthority();
        if ("content".equals(uri.getScheme()) && authority != null) {
            // A user's number may come first, as in content://0@authority.
            ProviderInfo provider = context.getPackageManager()
                    .resolveContentProvider(authority.substring(authority.lastIndexOf('@') + 1), 0);
            if (provider == null || !context.getPackageName().equals(provider.packageName)) {
                return uri;
            }
        }
        throw new SecurityException("This is not another app's file");
    }
}
