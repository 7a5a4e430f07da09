#include "gui/controllers/install_controller.hpp"

#include "core/conformance/validation/validate.hpp"
#include "gui/models/qt_text.hpp"

#include <QClipboard>
#include <QGuiApplication>

namespace kansosen::gui {
namespace {

// Each further failure could be a hang to wait out, and the player has learnt enough.
constexpr int mostFailures = 3;

Validation validateBriefly(const Path& file, ValidationSetup setup) {
    int failed = 0;
    setup.on_result = [&](const CheckResult& result) { failed += result.passed() ? 0 : 1; };
    setup.should_cancel = [&, isCancelled = setup.should_cancel] {
        return isCancelled() || failed >= mostFailures;
    };
    return validate_library(file, setup);
}

// A fault in a game that the user added must not count against an AI. So such games are tried only
// if the bundled ones will not do, as when the AI plays none of those.
Validation validateFairly(const Path& file, const ValidationSetup& setup) {
    ValidationSetup trusted = setup;
    const auto added = std::erase_if(trusted.game_libraries, [](const Path& library) {
        return library.parent_path() != bundled_plugin_folder();
    });
    Validation validation = validateBriefly(file, trusted);
    const bool hasAiFailed = std::ranges::any_of(validation.results, [](const CheckResult& result) {
        return !result.passed() && result.check.starts_with("ai/");
    });
    return hasAiFailed && added > 0 ? validateBriefly(file, setup) : validation;
}

} // namespace

InstallController::InstallController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_failures({"check", "cause"}, this) {}

InstallController::~InstallController() {
    cancel();
}

QString InstallController::fileName() const {
    return qt(to_utf8(m_file.filename()));
}

void InstallController::propose(const QUrl& file) {
    cancel();
    m_file =
        path_from_utf8((file.isLocalFile() ? file.toLocalFile() : file.toString()).toStdString());
    m_progress = 0;
    m_gameId.clear();
    m_failures.setRows({});
    show(Asking, {});
}

void InstallController::start() {
    cancel();
    m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    show(Checking, tr("Loading it"));
    m_checker.start([this, file = m_file, flag = m_isCancelled,
                     setup = m_services.workspace.libraries().validation_setup()] {
        validate(file, setup, flag);
    });
}

void InstallController::cancel() {
    if (m_isCancelled) {
        *m_isCancelled = true;
    }
}

void InstallController::copyFailures() const {
    QStringList paragraphs{fileName()};
    for (const RowModel::Row& row : m_failures.rows()) {
        paragraphs << (row[0].toString() + '\n' + row[1].toString()).trimmed();
    }
    QGuiApplication::clipboard()->setText(paragraphs.join("\n\n"));
}

// On the checker's thread.
void InstallController::validate(const Path& file, ValidationSetup setup,
                                 const CancelFlag& isCancelled) {
    const auto post = [this, isCancelled](auto work) {
        QMetaObject::invokeMethod(this, [isCancelled, work] {
            if (!*isCancelled) {
                work();
            }
        });
    };
    setup.should_cancel = [&] { return isCancelled->load(); };
    setup.on_start = [&](const std::string& /*check*/, std::size_t done, std::size_t total) {
        post([this, done, total] {
            if (total > 1) {
                m_progress = static_cast<double>(done) / static_cast<double>(total);
                show(Checking, tr("Check %L1 of %L2").arg(done + 1).arg(total));
            }
        });
    };
    try {
        post([this, validation = validateFairly(file, setup)] { finish(validation); });
    } catch (const std::exception& failure) {
        post([this, cause = qt(message_of(failure))] { show(Refused, tr("%1.").arg(cause)); });
    }
}

void InstallController::finish(const Validation& validation) {
    if (!validation.passed()) {
        QList<RowModel::Row> rows;
        for (const CheckResult& result : validation.results) {
            if (!result.passed()) {
                rows.append({validation.description ? qt(result.check) : "", qt(result.message)});
            }
        }
        m_failures.setRows(rows);
        show(Refused, validation.description
                          ? tr("It failed its checks. Its author can mend it with this report.")
                          : tr("It cannot be loaded. Check that this is the right file, and that "
                               "it was made for this device."));
        return;
    }
    try {
        const LibraryEntry entry = m_services.workspace.libraries().install(validation);
        const QString name = qt(entry.description.name);
        const PluginDescription& first = validation.description.value().plugins.at(0);
        if (entry.needs_restart) {
            show(Installed, tr("Restart Kansosen to use this version of %1.").arg(name));
        } else if (!entry.error.empty()) {
            show(Installed, tr("%1 cannot be used yet. %2.").arg(name, qt(entry.error)));
        } else {
            m_gameId = first.kind == PluginKind::game ? qt(first.id) : QString();
            show(Installed, tr("%1 passed its checks and is ready.").arg(name));
        }
    } catch (const std::exception& failure) {
        show(Refused, tr("%1.").arg(qt(message_of(failure))));
    }
    emit finished();
}

void InstallController::show(Stage stage, const QString& message) {
    m_stage = stage;
    m_message = message;
    emit changed();
}

} // namespace kansosen::gui
