// Runs the app's JNI code and its Java on this computer's JVM, with the stand-ins in java/ for
// Android's classes. tools/ports/android-java builds it.
#define CATCH_CONFIG_MAIN
#define CATCH_CONFIG_NO_POSIX_SIGNALS // The JVM handles its own.
#include "gui/device/android/java_device.hpp"

#include <catch2/catch.hpp>

#include <future>

namespace kansosen::gui {
namespace {

JavaVM* machine = nullptr;

JNIEnv* environment() {
    void* env = nullptr;
    machine->AttachCurrentThreadAsDaemon(&env, nullptr);
    return static_cast<JNIEnv*>(env);
}

// Calls that method of OtherApps.java.
std::string otherApps(const char* step) {
    JNIEnv* env = environment();
    jclass apps = env->FindClass("org/kansosen/OtherApps");
    auto* const answer = static_cast<jstring>(env->CallStaticObjectMethod(
        apps, env->GetStaticMethodID(apps, step, "()Ljava/lang/String;")));
    env->ExceptionDescribe();
    REQUIRE((env->ExceptionCheck() == JNI_FALSE && answer != nullptr));
    return env->GetStringUTFChars(answer, nullptr);
}

// As on a cold start, a text arrives before the app is there to hear of it.
Device& device() {
    if (machine == nullptr) {
        JavaVMInitArgs arguments{JNI_VERSION_1_6, 0, nullptr, JNI_FALSE};
        void* unused = nullptr;
        REQUIRE(JNI_CreateJavaVM(&machine, &unused, &arguments) == JNI_OK);
        otherApps("sendText");
        JNIEnv* env = environment();
        new JavaDevice(&environment, env->FindClass(JavaDevice::className),
                       env->AllocObject(env->FindClass("android/content/Context")));
    }
    return *Device::current();
}

std::string nextArrival() {
    const std::optional<Arrival> arrival = device().takeArrival();
    return arrival ? (arrival->text + '|' + arrival->uris.join(' ')).toStdString() : "none";
}

TEST_CASE("What other apps send arrives once, in order, and stays readable") {
    CHECK(nextArrival() == "f5d6|");
    int announced = 0;
    Device::setListener([&] { ++announced; });
    otherApps("recreate");
    otherApps("relaunchFromRecents");
    CHECK(nextArrival() == "none");

    CHECK(otherApps("sendFile") == "content://A/1");
    CHECK(otherApps("sendFiles") == "content://A/2");
    CHECK(otherApps("viewFile") == "content://A/3");
    otherApps("sendNothing");
    otherApps("sendDamage");
    CHECK(announced == 5);
    for (const char* expected : {"f5d6|content://A/1", "|content://A/withheld content://A/2",
                                 "|content://A/3", "|", "|", "none"}) {
        CHECK(nextArrival() == expected);
    }
    Device::setListener({});
}

TEST_CASE("A provider's file is named, replaced, read and closed, on any thread") {
    CHECK(device().nameOf("content://files/game") == "棋😀.txt");
    CHECK(device().nameOf("content://files/nameless").isEmpty());
    device().open("content://files/game", "wt")->write("a longer game");
    std::async(std::launch::async, [] {
        device().open("content://hidden/game", "wt")->write("f5d6");
    }).get();
    CHECK(device().open("content://files/game", "r")->readAll() == "f5d6");
    CHECK(otherApps("countOpenFiles") == "0");
    CHECK_THROWS_WITH(device().open("content://files/gone", "r"),
                      Catch::Contains("FileNotFoundException"));
}

TEST_CASE("The app's own files cannot be named to it") {
    device().open("content://files/results", "wt")->write("private");
    for (const char* uri :
         {"file:///data/results", "file://files/results", "/results", "content:/results",
          "android.resource://files/results", "content://org.kansosen.Kansosen.outgoing/results",
          "content://0@org.kansosen.Kansosen.outgoing/results",
          "content://org.kansosen.Kansosen.%6Futgoing/results"}) {
        CAPTURE(uri);
        CHECK_THROWS_WITH(device().open(uri, "r"), Catch::Contains("not another app's file"));
        CHECK_THROWS_AS(device().nameOf(uri), DeviceFailure);
    }
}

TEST_CASE("A text is shared as it is, and a file with leave to read it") {
    device().shareText("f5d6");
    CHECK(otherApps("describeShare") == "text/plain f5d6 0");
    device().shareFile(device().outgoingFolder() + "/1/a.png", "image/png");
    CHECK(otherApps("describeShare") ==
          "image/png content://org.kansosen.Kansosen.outgoing/a.png 1");
}

} // namespace
} // namespace kansosen::gui
