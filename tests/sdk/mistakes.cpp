// Must not compile. The compiler must give each message that follows "Says:".
#include "clobber.hpp"

using namespace kansosen;
using clobber::Clobber;

// Says: A game needs: std::string text() const
// Says: Declare it as: Scores scores() const
struct Mutable : Clobber {
    std::string text();
    Scores scores();
};

// Says: view must take its View by reference
// Says: static G set_up(const Settings&, Random&)
struct Ignored : Clobber {
    static Ignored set_up(const Settings&);
    void view(View) const;
};

// Says: A Draft needs: G finish() const
// Says: A Draft declares both or neither: Seat turn() const
// Says: Formats needs: static int recognise(const Input&)
// Says: Formats needs: static void read(const Input&
struct Unfinished : Clobber {
    struct Draft {
        Seat turn() const;
    };
    struct Formats {
        static bool recognise(const Input&);
    };
};

// Says: An AI needs: void search(const Position&, const Request&, SearchHost&)
struct Idle {
    static StrategyInfo info();
};

// Says: A store needs a constructor that takes StoreSetup&
struct Empty {};

KANSOSEN_PLUGIN({.name = "Mistakes"}, game<Mutable>(), game<Ignored>(), game<Unfinished>(),
                strategy<Idle>(), store<Empty>())
