package android.content;

public record ComponentName(String name) implements android.os.Parcelable {
    public ComponentName(Context context, Class<?> type) { this(type.getName()); }
}
