from studio_walk import Walk


def test_after_a_random_walk_the_screen_the_project_and_the_pdf_agree(browser):
    Walk(browser, "race", seed=1).run(18)  # each kind of move, in a random order
