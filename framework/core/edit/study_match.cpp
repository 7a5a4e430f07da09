#include "core/edit/study_match.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/history/standing.hpp"

namespace kansosen {

Match study_of(const LineOfPlay& line) {
    Match match(line, {}, {.origin = Origin::edited});
    const Record& record = match.record();
    match.set_id(
        uuid_from("study;" + record.game + ";" + record.start + ";" + join(record.moves, " ")));
    return marked_as_study(match);
}

} // namespace kansosen
