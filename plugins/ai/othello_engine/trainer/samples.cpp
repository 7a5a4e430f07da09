#include "trainer/samples.hpp"

#include <kansosen/sdk/error.hpp>

#include <filesystem>
#include <fstream>

namespace kansosen::othello {
namespace {

void read_into(const std::string& path, void* memory, std::size_t size) {
    std::ifstream file(path, std::ios::binary);
    if (!file.read(static_cast<char*>(memory), static_cast<std::streamsize>(size))) {
        throw Error(Text("Cannot read {1}", path));
    }
}

} // namespace

std::string read_bytes(const std::string& path) {
    std::string bytes(std::filesystem::file_size(path), '\0');
    read_into(path, bytes.data(), bytes.size());
    return bytes;
}

// A run that is interrupted leaves no half-written file to be taken for a finished step.
void write_bytes(const std::string& path, std::string_view bytes) {
    std::ofstream file(path + ".tmp", std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close(); // Windows renames no open file.
    if (!file) {
        throw Error(Text("Cannot write {1}", path));
    }
    std::filesystem::rename(path + ".tmp", path);
}

std::vector<Sample> read_samples(const std::vector<std::string>& paths) {
    std::vector<Sample> samples;
    for (const std::string& path : paths) {
        const std::size_t size = std::filesystem::file_size(path);
        if (size % sizeof(Sample) != 0) {
            throw Error(Text("{1} is not a file of samples", path));
        }
        const std::size_t known = samples.size();
        samples.resize(known + size / sizeof(Sample));
        read_into(path, samples.data() + known, size);
    }
    return samples;
}

void write_samples(const std::string& path, const std::vector<Sample>& samples) {
    write_bytes(path,
                {reinterpret_cast<const char*>(samples.data()), samples.size() * sizeof(Sample)});
}

} // namespace kansosen::othello
