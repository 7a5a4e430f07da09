// On Windows, ICU's putil.cpp refers to its code for locales and time zones, which is not built.
// No converter calls these.
#include <unicode/uloc.h>

// NOLINTBEGIN(readability-identifier-naming)
U_CAPI const char* uprv_detectWindowsTimeZone() {
    return nullptr;
}

U_CAPI int32_t uloc_canonicalize(const char* /*locale*/, char* /*name*/, int32_t /*capacity*/,
                                 UErrorCode* error) {
    *error = U_UNSUPPORTED_ERROR;
    return 0;
}
// NOLINTEND(readability-identifier-naming)
