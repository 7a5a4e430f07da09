#include "support/process.hpp"

#include "os/posix/link.hpp"

#include <fcntl.h>

namespace kansosen::test {
namespace {

Descriptor open_stream(const Path& file, int access) {
    Descriptor stream(open(file.c_str(), access | O_CLOEXEC));
    if (stream.number() < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    return stream;
}

Descriptor open_output(Output kind, const Path& file) {
    if (kind == Output::closed_pipe) {
        return Link::pipe().writing;
    }
    return open_stream(kind == Output::full_disk ? "/dev/full" : file, O_WRONLY);
}

} // namespace

void Process::start(SubprocessSetup setup, Output kind) {
    const Descriptor input = open_stream(m_streams / "input", O_RDONLY);
    const Descriptor output = open_output(kind, m_streams / "output");
    const Descriptor errors = open_stream(m_streams / "errors", O_WRONLY);
    setup.streams = {input.number(), output.number(), errors.number()};
    m_program.emplace(setup);
}

} // namespace kansosen::test
