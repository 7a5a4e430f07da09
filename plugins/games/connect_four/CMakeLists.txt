kansosen_add_bundled_plugin(connect_four
    connect_four.c course.c evaluation.c explanation.c notation.c presentation.c reasons.c words.c)
