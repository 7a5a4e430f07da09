<?xml version="1.0" encoding="utf-8"?>
<!-- androiddeployqt fills in the package and each marked value, by exact text. Its mark for
     permissions is left out, or Qt's modules would add the camera, the microphone and storage. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.qtproject.example"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <!-- For the stats server. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />

    <!-- %%INSERT_FEATURES -->

    <!-- Qt hears Back only as a key, which the newer callback would replace. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:allowBackup="false"
        android:enableOnBackInvokedCallback="false"
        android:hardwareAccelerated="true"
        android:icon="@mipmap/launcher"
        android:label="-- %%INSERT_APP_NAME%% --">

        <!-- A change that is missing from this list would restart the app. -->
        <activity
            android:name="org.qtproject.qt.android.bindings.QtActivity"
            android:configChanges="density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode"
            android:exported="true"
            android:launchMode="singleTop">

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <meta-data
                android:name="android.app.lib_name"
                android:value="-- %%INSERT_APP_LIB_NAME%% --" />
        </activity>
    </application>
</manifest>
