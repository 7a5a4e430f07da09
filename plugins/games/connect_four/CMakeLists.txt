kansosen_add_bundled_plugin(connect_four
    connect_four.c evaluation.c notation.c presentation.c words.c)
