"""Problems for published figures on the subjects of new_topics/. Whoever tunes the marking should not read them."""
