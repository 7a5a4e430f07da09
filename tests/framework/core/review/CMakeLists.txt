kansosen_add_test(review_test
    collection_test.cpp exchange_test.cpp grading_test.cpp help_test.cpp live_review_test.cpp
    practice_test.cpp progress_test.cpp reasons_test.cpp)
