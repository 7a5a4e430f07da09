#include "book/book.hpp"

#include "../../common/embedded_file.hpp"

KANSOSEN_EMBED_FILE(kansosen_book, KANSOSEN_BOOK)

namespace kansosen::othello {

const Book& built_in_book() {
    static const Book book({kansosen_book, kansosen_book_end});
    return book;
}

} // namespace kansosen::othello
