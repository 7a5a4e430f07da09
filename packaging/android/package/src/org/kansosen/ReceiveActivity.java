package org.kansosen;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.util.Log;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Queues what another app sends, and brings Kansosen forward as its icon would.
 *
 * <p>Qt's own activity must not take these intents. A second one, made in the sender's task, would
 * restart the process, and Android would hand the first its intent again from Recents.
 */
public final class ReceiveActivity extends Activity {
    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        Intent intent = getIntent();
        if (savedState == null
                && (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
            Device.addArrival(contentOf(intent));
        }
        Intent launch = getPackageManager().getLaunchIntentForPackage(getPackageName());
        startActivity(Intent.makeMainActivity(launch.getComponent())
                .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK | Intent.FLAG_ACTIVITY_CLEAR_TOP
                        | Intent.FLAG_ACTIVITY_SINGLE_TOP));
        finish();
    }

    @SuppressWarnings("deprecation") // Bundle.get's successors need Android 13.
    private String[] contentOf(Intent intent) {
        List<String> parts = new ArrayList<>();
        parts.add("");
        try {
            Bundle extras = intent.getExtras();
            Object files = intent.getData();
            if (!Intent.ACTION_VIEW.equals(intent.getAction()) && extras != null) {
                Object text = extras.get(Intent.EXTRA_TEXT);
                parts.set(0, text instanceof CharSequence ? text.toString() : "");
                files = extras.get(Intent.EXTRA_STREAM);
            }
            for (Object file : files instanceof List ? (List<?>) files
                                                     : Collections.singletonList(files)) {
                if (file instanceof Uri) {
                    parts.add(file.toString());
                    keepReadable((Uri) file);
                }
            }
        } catch (RuntimeException unreadable) {
            Log.w("Kansosen", unreadable); // The app says that nothing came.
        }
        return parts.toArray(new String[0]);
    }

    /** The sender's grant ends with this activity. */
    private void keepReadable(Uri file) {
        try {
            grantUriPermission(getPackageName(), file, Intent.FLAG_GRANT_READ_URI_PERMISSION);
        } catch (SecurityException notGranted) {
            Log.w("Kansosen", notGranted); // The app reports it, on failing to read the file.
        }
    }
}
