<?xml version="1.0" encoding="utf-8"?>
<!-- Two discs as speech bubbles, within the circle of radius 33 that no launcher cuts. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#14171C"
        android:pathData="M30.97,52.47 A16,16 0 1 1 38,60.86 L28.5,63.5 Z" />
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M77.03,64.47 A16,16 0 1 0 70,72.86 L78,74.5 Z" />
</vector>
