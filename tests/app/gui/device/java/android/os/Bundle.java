package android.os;

import java.util.HashMap;
import java.util.Map;

public final class Bundle {
    public final Map<String, Object> values = new HashMap<>();

    /** An exception stands for a value that cannot be unpacked. */
    public Object get(String name) {
        if (values.get(name) instanceof RuntimeException damage) {
            throw damage;
        }
        return values.get(name);
    }
}
