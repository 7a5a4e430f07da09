// A one-way pipe to a child. Unlike an anonymous pipe, our end can be waited for with a limit.
#pragma once

#include "core/base/identity.hpp"
#include "os/windows/handle.hpp"

#include <array>
#include <utility>

namespace kansosen {

class Pipe {
public:
    enum class Way { to_child, from_child };

    explicit Pipe(Way way) {
        const std::string name = R"(\\.\pipe\kansosen-)" + new_uuid();
        const bool is_inbound = way == Way::from_child;
        m_ours = required(
            CreateNamedPipeA(name.c_str(),
                             (is_inbound ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
                                 FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, capacity, capacity, 0, nullptr));
        m_theirs = required(CreateFileA(name.c_str(), is_inbound ? GENERIC_WRITE : GENERIC_READ, 0,
                                        nullptr, OPEN_EXISTING, 0, nullptr));
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() { close(); }

    [[nodiscard]] HANDLE theirs() const { return m_theirs.get(); }
    void close_theirs() { m_theirs.reset(); }

    [[nodiscard]] bool is_open() const { return m_ours != nullptr; }
    void close() {
        if (std::exchange(m_is_pending, false)) {
            // The system writes to this object until the transfer has ended.
            DWORD count = 0;
            CancelIoEx(m_ours.get(), &m_transfer);
            GetOverlappedResult(m_ours.get(), &m_transfer, &count, TRUE);
        }
        m_ours.reset();
        ResetEvent(event());
    }

    // After a failure, the pipe is closed.
    bool write(std::string_view bytes, DWORD limit_ms) {
        DWORD count = 0;
        m_transfer = {.hEvent = event()};
        m_is_pending = is_open() &&
                       has_begun(WriteFile(m_ours.get(), bytes.data(),
                                           static_cast<DWORD>(bytes.size()), nullptr, &m_transfer));
        if (m_is_pending && WaitForSingleObject(event(), limit_ms) == WAIT_OBJECT_0 &&
            GetOverlappedResult(m_ours.get(), &m_transfer, &count, FALSE) != 0) {
            m_is_pending = false;
            return true;
        }
        close();
        return false;
    }

    // Appends what has come, without waiting, and says whether anything had. If not, event() is set
    // when something does. At the end of the stream, the pipe is closed.
    bool read_into(std::string& bytes) {
        if (is_open() && !m_is_pending) {
            m_transfer = {.hEvent = event()};
            m_is_pending = has_begun(
                ReadFile(m_ours.get(), m_block.data(), block_bytes, nullptr, &m_transfer));
        }
        if (m_is_pending) {
            DWORD count = 0;
            // A read is aborted when the thread that began it ends.
            if (GetOverlappedResult(m_ours.get(), &m_transfer, &count, FALSE) != 0 ||
                GetLastError() == ERROR_OPERATION_ABORTED) {
                m_is_pending = false;
                bytes.append(m_block.data(), count);
                return true;
            }
            if (GetLastError() == ERROR_IO_INCOMPLETE) {
                return false;
            }
        }
        close();
        return false;
    }

    [[nodiscard]] HANDLE event() const { return m_event.get(); }

private:
    static constexpr DWORD capacity = 65536;
    static constexpr DWORD block_bytes = 16384;

    static bool has_begun(BOOL result) { return result != 0 || GetLastError() == ERROR_IO_PENDING; }

    Handle m_event = required(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    Handle m_ours;
    Handle m_theirs;
    OVERLAPPED m_transfer{};
    bool m_is_pending = false;
    std::array<char, block_bytes> m_block{};
};

} // namespace kansosen
