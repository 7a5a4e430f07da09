#include "clobber.hpp"
#include "lookahead.hpp"

KANSOSEN_PLUGIN({.name = "Clobber", .version = "1.0.0", .author = "A. N. Author"},
                game<clobber::Clobber>(), strategy<clobber::Lookahead>())
