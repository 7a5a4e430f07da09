/* damage_library SOUND TRUNCATED EMPTY NOT_A_LIBRARY OTHER_ARCHITECTURE reads the first file and
 * writes the others. */
#include <stddef.h>
#include <stdio.h>

static int save(const char* path, const void* bytes, size_t size) {
    FILE* file = fopen(path, "wb");
    if (file == NULL) {
        return 0;
    }
    const int is_written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && is_written;
}

/* Swaps x86-64 and AArch64 in a PE, an ELF or a Mach-O header. */
static void change_processor(unsigned char* bytes) {
    if (bytes[0] == 'M') {
        unsigned char* machine = &bytes[bytes[60] + 256 * bytes[61] + 5];
        *machine = *machine == 0xAA ? 0x86 : 0xAA;
    } else if (bytes[1] == 'E') {
        bytes[18] = bytes[18] == 183 ? 62 : 183;
    } else {
        bytes[4] = bytes[4] == 12 ? 7 : 12;
    }
}

int main(int argc, char** argv) {
    static unsigned char bytes[1 << 22];
    static const char page[] = "<!DOCTYPE html><title>404 Not Found</title>\n";
    FILE* sound = argc == 6 ? fopen(argv[1], "rb") : NULL;
    if (sound == NULL) {
        return 2;
    }
    const size_t size = fread(bytes, 1, sizeof bytes, sound);
    fclose(sound);

    /* After the headers, and before the code that they promise. */
    const int has_saved =
        save(argv[2], bytes, 2000) && save(argv[3], "", 0) && save(argv[4], page, sizeof page - 1);
    change_processor(bytes);
    return has_saved && save(argv[5], bytes, size) ? 0 : 1;
}
