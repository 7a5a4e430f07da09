package android.app;

import android.content.Context;
import android.content.Intent;
import android.os.Bundle;

public class Activity extends Context {
    public Intent intent;
    public boolean isFinished;

    protected void onCreate(Bundle savedState) {}
    public Intent getIntent() { return intent; }
    public void finish() { isFinished = true; }
}
