#include "gui/device/android/java_device.hpp"

#include <QStandardPaths>

#include <string_view>

namespace kansosen::gui {
namespace {

// Calls into Java from this thread, and frees the local references that they make.
class JavaCalls {
public:
    explicit JavaCalls(JNIEnv* env) : m_env(env) {
        if (m_env == nullptr || m_env->PushLocalFrame(16) != JNI_OK) {
            throw DeviceFailure("Java cannot be called");
        }
    }
    ~JavaCalls() { m_env->PopLocalFrame(nullptr); }
    JavaCalls(const JavaCalls&) = delete;
    JavaCalls& operator=(const JavaCalls&) = delete;

    JNIEnv* operator->() const { return m_env; }

    [[nodiscard]] jstring string(const QString& text) const {
        return checked(m_env->NewString(text.utf16(), static_cast<jsize>(text.size())));
    }

    [[nodiscard]] QString text(jobject javaString) const {
        if (javaString == nullptr) {
            return {};
        }
        auto* const source = static_cast<jstring>(javaString);
        const jsize length = m_env->GetStringLength(source);
        QString copy(length, Qt::Uninitialized);
        m_env->GetStringRegion(source, 0, length, reinterpret_cast<jchar*>(copy.data()));
        return copy;
    }

    jmethodID method(jobject object, const char* name, const char* signature) const {
        return checked(m_env->GetMethodID(m_env->GetObjectClass(object), name, signature));
    }

    // Gives nullptr if the method gives nothing.
    template <class... Arguments>
    jobject call(jclass owner, const char* name, const char* signature,
                 Arguments... arguments) const {
        jmethodID id = checked(m_env->GetStaticMethodID(owner, name, signature));
        if (std::string_view(signature).ends_with(")V")) {
            m_env->CallStaticVoidMethod(owner, id, arguments...);
            return checked(nullptr);
        }
        return checked(m_env->CallStaticObjectMethod(owner, id, arguments...));
    }

    // Throws what Java threw in making the result.
    template <class Result> Result checked(Result result) const {
        if (jthrowable thrown = m_env->ExceptionOccurred()) {
            m_env->ExceptionClear();
            jobject words =
                m_env->CallObjectMethod(thrown, method(thrown, "toString", "()Ljava/lang/String;"));
            m_env->ExceptionClear();
            throw DeviceFailure(text(words).toStdString());
        }
        return result;
    }

private:
    JNIEnv* m_env;
};

// A ParcelFileDescriptor. It is closed last and never detached, because a cloud's provider takes
// either as the sign to upload the file.
class ProvidedFile : public QFile {
public:
    ProvidedFile(JavaDevice::Environment environment, jobject parcel, jmethodID closeParcel)
        : m_environment(environment), m_parcel(environment()->NewGlobalRef(parcel)),
          m_closeParcel(closeParcel) {}

    ~ProvidedFile() override {
        QFile::close();
        JNIEnv* env = m_environment();
        env->CallVoidMethod(m_parcel, m_closeParcel);
        env->ExceptionClear();
        env->DeleteGlobalRef(m_parcel);
    }

private:
    JavaDevice::Environment m_environment;
    jobject m_parcel;
    jmethodID m_closeParcel;
};

void JNICALL arrived(JNIEnv* /*env*/, jclass /*owner*/) {
    Device::announceArrival();
}

} // namespace

JavaDevice::JavaDevice(Environment environment, jclass javaClass, jobject context)
    : m_environment(environment) {
    if (javaClass == nullptr || context == nullptr) {
        throw DeviceFailure("The package lacks Device.java, or Android gave no context");
    }
    const JavaCalls java(m_environment());
    // The JDK's header leaves out the const that Android's has.
    const JNINativeMethod callback{const_cast<char*>("arrived"), const_cast<char*>("()V"),
                                   reinterpret_cast<void*>(&arrived)};
    java.checked(java->RegisterNatives(javaClass, &callback, 1));
    m_class = static_cast<jclass>(java->NewGlobalRef(javaClass));
    m_context = java->NewGlobalRef(context);
}

std::optional<Arrival> JavaDevice::takeArrival() {
    const JavaCalls java(m_environment());
    auto* const parts =
        static_cast<jobjectArray>(java.call(m_class, "takeArrival", "()[Ljava/lang/String;"));
    if (parts == nullptr) {
        return std::nullopt;
    }
    QStringList texts;
    for (jsize at = 0; at < java->GetArrayLength(parts); ++at) {
        jobject part = java->GetObjectArrayElement(parts, at);
        texts << java.text(part);
        java->DeleteLocalRef(part);
    }
    return Arrival{.text = texts.value(0), .uris = texts.mid(1)};
}

QString JavaDevice::nameOf(const QString& uri) {
    const JavaCalls java(m_environment());
    return java.text(java.call(m_class, "nameOf",
                               "(Landroid/content/Context;Ljava/lang/String;)Ljava/lang/String;",
                               m_context, java.string(uri)));
}

std::unique_ptr<QFile> JavaDevice::open(const QString& uri, const QString& mode) {
    const JavaCalls java(m_environment());
    jobject parcel = java.call(m_class, "open",
                               "(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;)"
                               "Landroid/os/ParcelFileDescriptor;",
                               m_context, java.string(uri), java.string(mode));
    if (parcel == nullptr) {
        throw DeviceFailure("Its provider has crashed");
    }
    auto file =
        std::make_unique<ProvidedFile>(m_environment, parcel, java.method(parcel, "close", "()V"));
    const jint descriptor =
        java.checked(java->CallIntMethod(parcel, java.method(parcel, "getFd", "()I")));
    if (!file->open(descriptor, mode == "r" ? QIODevice::ReadOnly : QIODevice::WriteOnly)) {
        throw DeviceFailure(file->errorString().toStdString());
    }
    return file;
}

void JavaDevice::shareText(const QString& text) {
    const JavaCalls java(m_environment());
    java.call(m_class, "shareText", "(Landroid/content/Context;Ljava/lang/String;)V", m_context,
              java.string(text));
}

void JavaDevice::shareFile(const QString& path, const QString& mediaType) {
    const JavaCalls java(m_environment());
    java.call(m_class, "shareFile",
              "(Landroid/content/Context;Ljava/lang/String;Ljava/lang/String;)V", m_context,
              java.string(path), java.string(mediaType));
}

// The only folder that res/xml/outgoing.xml lets the app's provider serve.
QString JavaDevice::outgoingFolder() const {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/outgoing";
}

} // namespace kansosen::gui
