kansosen_add_sources(kansosen_core
    backlog.cpp coach.cpp damaged_record.cpp graded_hint.cpp grading.cpp live_review.cpp practice.cpp reasons.cpp
    progress.cpp results_csv.cpp review.cpp review_store.cpp review_wording.cpp values_json.cpp variations.cpp)
