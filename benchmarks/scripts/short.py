def test():
    words = {}
    for element in [42, "", {}, [], 2.5]:
        words[type(element).__name__] = len(str(element)) + 1
    return sorted(words.items())


test()
