/* damage_library SOUND TRUNCATED EMPTY NOT_A_LIBRARY OTHER_ARCHITECTURE reads the first file and
 * writes the others. */
#include <elf.h>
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

int main(int argc, char** argv) {
    static unsigned char bytes[1 << 20];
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
    unsigned char* machine = &bytes[offsetof(Elf64_Ehdr, e_machine)];
    *machine = *machine == EM_AARCH64 ? EM_X86_64 : EM_AARCH64;
    return has_saved && save(argv[5], bytes, size) ? 0 : 1;
}
