#include "built_in.hpp"

#include "../common/embedded_file.hpp"

KANSOSEN_EMBED_FILE(kansosen_openings, KANSOSEN_OPENINGS)

namespace kansosen::connect_four {

Openings built_in_openings() {
    return Openings({kansosen_openings, kansosen_openings_end});
}

} // namespace kansosen::connect_four
