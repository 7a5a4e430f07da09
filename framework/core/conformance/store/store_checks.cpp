#include "core/conformance/store/store_checks.hpp"

#include "core/conformance/store/store_samples.hpp"

namespace kansosen {
namespace store_suite {
namespace {

constexpr int result_count = 60;
constexpr int query_count = 300;

void append_samples(Trial& trial, int count) {
    for (int i = 0; i < count; ++i) {
        trial.append(sample_result(trial));
    }
}

Result append_with_attachment(Trial& trial) {
    Result result = sample_result(trial);
    trial.append(result);
    trial.attach(sample_attachment(trial, result.id));
    return result;
}

void append_answers(Trial& trial) {
    const Result first = sample_result(trial);
    trial.append(first);
    trial.append(first);

    // Only the record tells a repeat from a conflict, and the first result stays either way.
    Result other = sample_result(trial);
    other.id = first.id;
    for (const std::string& record :
         {first.record, other.record, first.record + " ", "R" + first.record.substr(1)}) {
        other.record = record;
        trial.append(other);
        trial.check_everything();
    }

    Result twin = first;
    twin.id = trial.new_id();
    trial.append(twin);
    trial.check_everything();
}

void text_round_trips(Trial& trial) {
    for (const std::string& text : awkward_texts()) {
        const Result result{.id = trial.new_id(),
                            .game = trial.own(text),
                            .variant = text,
                            .ai = text,
                            .ai_version = text,
                            .record = text};
        trial.append(result);
        trial.append(result);
        trial.attach({.id = result.id, .kind = text, .data = text});
        trial.check_list({.game = result.game, .variant = text, .ai = text});
        trial.check_totals({.game = result.game}, every_group);
        trial.check_attachments({.kind = text, .id = result.id});
    }
    trial.check_everything();
}

void text_stays_distinct(Trial& trial) {
    const std::string game = trial.own("game");
    const std::string id = trial.new_id();
    for (const std::string& text : similar_texts()) {
        trial.append({.id = trial.new_id(), .game = trial.own(text)});
        trial.append({.id = trial.new_id(), .game = game, .variant = text, .ai = text});
        trial.attach({.id = id, .kind = text, .data = text});
    }
    for (const std::string& text : similar_texts()) {
        for (const Filter& filter : {Filter{.game = trial.own(text)},
                                     {.game = game, .variant = text},
                                     {.game = game, .ai = text}}) {
            trial.check_list(filter);
            trial.check_totals(filter, 0);
        }
        trial.check_attachments({.kind = text, .id = id});
    }
    trial.check_totals({.game = game}, KS_GROUP_VARIANT);
    trial.check_totals({.game = game}, KS_GROUP_AI);
    trial.detach(id, similar_texts().front());
    trial.check_everything();
}

void numbers_round_trip(Trial& trial) {
    using Time = std::numeric_limits<std::int64_t>;
    for (const std::int64_t time : {Time::min(), (std::int64_t{1} << 53) + 1, Time::max()}) {
        // A later release may add modes and kinds of help.
        const Result result{.id = trial.new_id(),
                            .game = trial.own("game"),
                            .level = UINT32_MAX,
                            .mode = 1'000'000,
                            .seat = 1,
                            .help = 1U << 31U,
                            .finished_at = time};
        trial.append(result);
        trial.attach({.id = result.id, .kind = "kind", .version = UINT32_MAX, .order = time});
        const Filter filter{.game = result.game,
                            .level = result.level,
                            .mode = result.mode,
                            .assistance = KS_ASSISTED};
        trial.check_list(filter);
        trial.check_totals(filter, every_group);
        trial.check_totals({.game = result.game, .since = time}, 0);
        trial.check_totals({.game = result.game, .until = time}, 0);
    }
    trial.check_everything();
}

void largest_values_fit(Trial& trial) {
    const auto longest = [](std::string start, std::size_t bytes, char last) {
        start.resize(bytes - 1, 'x');
        return start + last;
    };
    const std::string id = trial.new_id();
    // These differ only in their last byte, which a key cut short would lose.
    for (const char last : {'1', '2'}) {
        const std::string key = longest(trial.own(""), KS_MAX_KEY, last);
        trial.append(
            {.id = trial.new_id(), .game = key, .variant = key, .ai = key, .ai_version = key});
        trial.attach({.id = id, .kind = key});
        trial.check_list({.game = key});
    }
    trial.check_totals({}, every_group & ~Grouping{KS_GROUP_DAY});

    for (const char last : {'1', '2'}) {
        trial.append(
            {.id = id, .game = trial.own("game"), .record = longest("", KS_MAX_PAYLOAD, last)});
    }
    trial.attach({.id = id, .kind = "large", .data = longest("", KS_MAX_PAYLOAD, '\0')});
    trial.check_list({.id = id});
    trial.check_attachments({.id = id});
}

void lists_match(Trial& trial) {
    trial.check_list({.game = trial.own("unplayed")});
    append_samples(trial, result_count);
    for (int i = 0; i < query_count; ++i) {
        const Filter filter = sample_filter(trial);
        trial.check_list(filter, i % 2 == 0 ? Page{} : sample_page(trial));
    }
}

void totals_match(Trial& trial) {
    trial.check_totals({.game = trial.own("unplayed")}, 0);
    append_samples(trial, result_count);
    for (int i = 0; i < query_count; ++i) {
        trial.check_totals(sample_filter(trial), static_cast<Grouping>(i) & every_group);
    }
}

void removal_is_complete(Trial& trial) {
    trial.remove(trial.new_id());
    for (int i = 0; i < 12; ++i) {
        append_with_attachment(trial);
    }
    const std::string without_result = trial.new_id();
    trial.attach(sample_attachment(trial, without_result));
    trial.remove(without_result);

    const Result first = trial.results().front();
    while (!trial.results().empty()) {
        const Result removed = trial.random().pick(trial.results());
        trial.remove(removed.id);
        trial.check_everything();
        trial.check_totals({.game = removed.game}, every_group);
    }
    trial.append(first);
    trial.check_everything();
}

void attachments_replace_and_detach(Trial& trial) {
    std::string every_byte;
    for (int byte = 0; byte < 512; ++byte) {
        every_byte += static_cast<char>(byte);
    }
    const std::string with_result = append_with_attachment(trial).id;
    const std::string without_result = trial.new_id();
    for (const std::string& id : {with_result, without_result}) {
        trial.attach({.id = id, .kind = "review", .order = 1, .data = every_byte});
        trial.attach({.id = id, .kind = "empty"});
    }
    trial.check_everything();

    trial.attach({.id = with_result, .kind = "review", .version = 2, .order = -1, .data = "new"});
    trial.check_everything();

    trial.detach(with_result, "unknown");
    trial.detach(trial.new_id(), "review");
    trial.detach(with_result, "review");
    trial.check_everything();
}

void attachment_queries_match(Trial& trial) {
    std::vector<std::string> ids;
    for (int i = 0; i < 15; ++i) {
        ids.push_back(trial.new_id());
        for (int kinds = 0; kinds < 3; ++kinds) {
            trial.attach(sample_attachment(trial, ids.back()));
        }
    }
    for (int i = 0; i < query_count; ++i) {
        trial.check_attachments(sample_query(trial, trial.random().pick(ids)));
    }
}

void data_survives_reopening(Trial& trial) {
    const Result kept = append_with_attachment(trial);
    const Result removed = append_with_attachment(trial);
    trial.close_connections();
    trial.check_everything();
    trial.append(kept);
    trial.remove(removed.id);
    trial.close_connections();
    trial.check_everything();
}

void connections_share_data(Trial& trial) {
    for (const std::size_t writer : {0U, 1U, 0U}) {
        trial.use_connection(1 - writer);
        trial.check_everything(); // Gives the reader the chance to keep what it has seen.
        trial.use_connection(writer);
        const Result result = append_with_attachment(trial);

        trial.use_connection(1 - writer);
        trial.check_everything();
        trial.append(result);
        trial.remove(result.id);
        trial.use_connection(writer);
        trial.check_everything();
    }
}

} // namespace
} // namespace store_suite

std::vector<Check> store_checks(const Store& store, const Path& scratch_folder,
                                const OptionValues& options) {
    using namespace store_suite;
    const Subject subject{store, scratch_folder, options};
    const auto check = [&subject](const char* name, void (*steps)(Trial&)) {
        return Check{name, [subject, name, steps](const CheckContext& context) {
                         Trial trial(subject, name, context);
                         steps(trial);
                     }};
    };
    return {check("append", &append_answers),
            check("text", &text_round_trips),
            check("similar-text", &text_stays_distinct),
            check("numbers", &numbers_round_trip),
            check("sizes", &largest_values_fit),
            check("list", &lists_match),
            check("totals", &totals_match),
            check("remove", &removal_is_complete),
            check("attachments", &attachments_replace_and_detach),
            check("attachment-queries", &attachment_queries_match),
            check("reopening", &data_survives_reopening),
            check("two-connections", &connections_share_data)};
}

} // namespace kansosen
