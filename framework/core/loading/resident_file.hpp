// What has become of the files of libraries that this process has loaded, which it cannot unload.
#pragma once

#include "core/base/paths.hpp"

namespace kansosen {

enum class Residency {
    not_loaded,
    unchanged,
    replaced,   // Or removed. The process goes on with the edition that it loaded.
    overwritten // In place, under the process's feet: touching the library may now crash.
};

// Any thread, for all three.
void note_resident(const Path& path);
Residency residency_of(const Path& path);

// Where another process finds the edition that this one runs. Throws Error if it is gone.
Path resident_edition(const Path& path);

} // namespace kansosen
