#include "core/base/logging.hpp"

#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace kansosen {
namespace {

constexpr std::size_t log_file_bytes = 1'000'000;
constexpr std::size_t older_log_files = 2;

struct Log {
    std::shared_ptr<spdlog::sinks::dist_sink_mt> sinks =
        std::make_shared<spdlog::sinks::dist_sink_mt>();
    spdlog::logger logger{"kansosen", sinks};
    void (*diversion)(ks_log_level, std::string_view) noexcept = nullptr;
};

// Never destroyed: a plugin's thread may log while the process exits.
Log& shared_log() {
    static Log& log = *new Log;
    return log;
}

bool is_verbose() {
    const char* setting = std::getenv("KANSOSEN_LOG");
    return setting != nullptr && std::string_view(setting) == "debug";
}

void log_to(std::vector<spdlog::sink_ptr> sinks) {
    Log& log = shared_log();
    log.sinks->set_sinks(std::move(sinks));
    log.logger.set_level(is_verbose() ? spdlog::level::debug : spdlog::level::info);
    log.logger.flush_on(spdlog::level::debug);
    log.logger.set_error_handler([](const std::string&) {});
}

} // namespace

void start_logging(const std::filesystem::path& data_folder, const std::string& program) {
    std::vector<spdlog::sink_ptr> sinks;
    if (is_verbose()) {
        sinks.push_back(std::make_shared<spdlog::sinks::stderr_sink_mt>());
    }
    try {
        sinks.push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            (data_folder / "logs" / (program + ".log")).string(), log_file_bytes, older_log_files));
    } catch (const spdlog::spdlog_ex&) {
        // Saving a game reports an unwritable folder to the user; a missing log need not.
    }
    log_to(std::move(sinks));
}

void log_to_standard_error() {
    log_to({std::make_shared<spdlog::sinks::stderr_sink_mt>()});
}

void divert_log(void (*receiver)(ks_log_level level, std::string_view message) noexcept) {
    shared_log().diversion = receiver;
}

void write_log(ks_log_level level, std::string_view message) noexcept {
    if (shared_log().diversion != nullptr) {
        shared_log().diversion(level, message);
        return;
    }
    constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                                spdlog::level::err};
    shared_log().logger.log(levels[std::clamp<ks_log_level>(level, KS_LOG_DEBUG, KS_LOG_ERROR)],
                            spdlog::string_view_t(message.data(), message.size()));
}

} // namespace kansosen
