#include "gui/plugins/install_controller.hpp"

#include "core/base/edition.hpp"
#include "core/conformance/validation/validate.hpp"
#include "gui/common/chosen_files.hpp"
#include "gui/common/qt_text.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QTemporaryDir>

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

// A content URI has no path to load. Without a worker a path will not do either: the loader would
// answer a second attempt with the edition that it got the first time.
class LoadableFile {
public:
    explicit LoadableFile(const QUrl& url) {
        if (url.isLocalFile() && !is_mobile()) {
            m_path = path_from_utf8(url.toLocalFile().toStdString());
            return;
        }
        if (!m_folder.emplace().isValid()) {
            throw Error(Text("{1}", m_folder->errorString().toStdString()), KS_UNAVAILABLE);
        }
        // A provider may give any text as the name.
        const QString name = fileNameOf(url).section('/', -1);
        const bool isUsable = !name.isEmpty() && !name.startsWith('.');
        m_path = path_from_utf8(m_folder->filePath(isUsable ? name : "plugin").toStdString());
        copyChosenFile(url, m_path, max_library_bytes);
    }

    [[nodiscard]] const Path& path() const { return m_path; }

private:
    std::optional<QTemporaryDir> m_folder;
    Path m_path;
};

} // namespace

InstallController::InstallController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_failures({"check", "cause"}, this) {
    // Without a worker, a plugin that hangs keeps its thread for good.
    m_checker->setMaxThreadCount(16);
}

InstallController::~InstallController() {
    cancel();
    *m_isNameStale = true;
    if (!m_checker->waitForDone(5000)) {
        // Deleting it would wait for ever. Once cancelled, its work touches nothing of ours.
        std::ignore = m_checker.release();
    }
}

void InstallController::propose(const QUrl& file) {
    cancel();
    m_file = file;
    lookUpName(file);
    m_progress = 0;
    m_gameId.clear();
    m_failures.setRows({});
    show(Asking, {});
}

void InstallController::start() {
    cancel();
    m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    show(Checking, tr("Loading it"));
    m_checker->start([this, file = m_file, flag = m_isCancelled,
                      setup = m_services.workspace.libraries().validation_setup()] {
        validate(file, setup, flag);
    });
}

void InstallController::cancel() {
    m_copying.drop_awaited();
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

// A provider may keep its caller waiting, as a cloud drive does without a network.
void InstallController::lookUpName(const QUrl& file) {
    *std::exchange(m_isNameStale, std::make_shared<std::atomic<bool>>(false)) = true;
    if (file.isLocalFile()) {
        m_fileName = fileNameOf(file);
        return;
    }
    m_fileName.clear();
    m_checker->start([this, file, isStale = m_isNameStale] {
        postUnless(isStale, [this, name = fileNameOf(file)] {
            m_fileName = name;
            emit changed();
        });
    });
}

// From the checker's threads.
void InstallController::postUnless(const CancelFlag& isCancelled, std::function<void()> work) {
    if (*isCancelled) {
        return;
    }
    QMetaObject::invokeMethod(this, [isCancelled, work = std::move(work)] {
        if (!*isCancelled) {
            work();
        }
    });
}

// On the checker's thread.
void InstallController::validate(const QUrl& file, ValidationSetup setup,
                                 const CancelFlag& isCancelled) {
    setup.should_cancel = [&] { return isCancelled->load(); };
    setup.on_start = [&](const std::string& /*check*/, std::size_t done, std::size_t total) {
        postUnless(isCancelled, [this, done, total] {
            if (total > 1) {
                m_progress = static_cast<double>(done) / static_cast<double>(total);
                show(Checking, tr("Check %L1 of %L2").arg(done + 1).arg(total));
            }
        });
    };
    try {
        const auto loadable = std::make_shared<LoadableFile>(file);
        postUnless(isCancelled,
                   [this, loadable, validation = validateFairly(loadable->path(), setup)] {
                       finish(validation, loadable);
                   });
    } catch (const std::exception& failure) {
        postUnless(isCancelled, [this, cause = qt(message_of(failure))] {
            show(Refused, tr("%1.").arg(cause));
        });
    }
}

void InstallController::finish(const Validation& validation, const std::shared_ptr<void>& file) {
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
        m_services.workspace.disk().change(
            m_copying,
            [file, installation = m_services.workspace.libraries().plan_install(validation)] {
                installation.copy_into_place();
                return installation;
            },
            [this](Answer<Installation> copied) { bringIntoUse(std::move(copied)); });
    } catch (const std::exception& failure) {
        show(Refused, tr("%1.").arg(qt(message_of(failure))));
    }
}

void InstallController::bringIntoUse(Answer<Installation> copied) {
    try {
        const Installation installation = copied.get();
        const LibraryEntry entry = m_services.workspace.libraries().finish_install(installation);
        const QString name = qt(entry.description.name);
        const PluginDescription& first = installation.validation.description.value().plugins.at(0);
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
