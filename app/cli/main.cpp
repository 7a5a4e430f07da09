#include "cli/context.hpp"
#include "cli/parser/parser.hpp"
#include "cli/system_language.hpp"

#include "core/base/language.hpp"

int main(int argc, char** argv) {
    using namespace kansosen;
    constexpr int done = 0;
    constexpr int failed = 1;
    constexpr int bad_usage = 2;

    cli::Console console;
    try {
        cli::follow_system_language();
        const cli::Invocation invocation = cli::parse_command_line(argc, argv);
        if (invocation.wants_json) {
            set_language("en"); // Scripts get the same on every machine.
        }
        if (invocation.command) {
            cli::Context context(console, invocation.wants_json);
            invocation.command->run(context);
        } else {
            console.print(invocation.answer);
        }
    } catch (const cli::UsageError& failure) {
        console.tell(message_of(failure));
        return bad_usage;
    } catch (const cli::OutputLost& failure) {
        if (!failure.is_closed_pipe()) {
            console.tell(Text("Cannot write to standard output: {1}", failure.code().message()));
        }
        return failed;
    } catch (const std::exception& failure) {
        console.fail(message_of(failure));
    }
    return console.has_failed() ? failed : done;
}
