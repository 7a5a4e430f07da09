// A file that is written in pieces, and takes its place only when it is whole.
#pragma once

#include "core/base/paths.hpp"

#include <cstdio>
#include <memory>

namespace kansosen {

// Until finish() succeeds, the path keeps what it had. Failures throw Error, naming the file.
class DraftFile {
public:
    // Creates missing folders.
    explicit DraftFile(Path path);
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile();

    void write(std::string_view bytes);
    void finish();

private:
    void check(std::error_code cause) const;

    Path m_path;
    Path m_target; // The path, with its links followed.
    Path m_draft;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, &std::fclose};
};

} // namespace kansosen
