<?xml version="1.0" encoding="utf-8"?>
<!-- In one colour, the black disc is solid and the white one an outline. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <group>
        <clip-path android:pathData="M0,0 H108 V108 H0 Z M43,59 A19,19 0 1 0 81,59 A19,19 0 1 0 43,59 Z" />
        <path
            android:fillColor="#000000"
            android:pathData="M30.97,52.47 A16,16 0 1 1 38,60.86 L28.5,63.5 Z" />
    </group>
    <path
        android:pathData="M75.63,63.96 A14.5,14.5 0 1 0 69.25,71.56 L76,73 Z"
        android:strokeColor="#000000"
        android:strokeLineJoin="round"
        android:strokeWidth="3" />
</vector>
