"""A correct wordle.py: objects as tips, lists of characters, results reversed, http only."""

Correct, Present, Absent = object(), object(), object()


def get_wordle_list(url):
    from http.client import HTTPConnection  # only here, as it would double every case's time
    from urllib.parse import urlsplit

    parts = urlsplit(url)
    if parts.scheme != "http":
        return []
    connection = HTTPConnection(parts.netloc)
    connection.request("GET", parts.path)
    reply = connection.getresponse()
    return reply.read().decode("latin-1").splitlines() if reply.status == 200 else []


def removeN(xs, elem, n):
    if xs == [] or n == 0:
        return xs
    if xs[0] == elem:
        return removeN(xs[1:], elem, n - 1)
    return xs[:1] + removeN(xs[1:], elem, n)


def pool(secret, word):
    return [secret[i] for i in range(5) if secret[i] != word[i]]


def aux(secret, word, pool):
    if secret == []:
        return []
    if secret[0] == word[0]:
        return [Correct, *aux(secret[1:], word[1:], pool)]
    if word[0] in pool:
        return [Present, *aux(secret[1:], word[1:], removeN(pool, word[0], 1))]
    return [Absent, *aux(secret[1:], word[1:], pool)]


def score(secret, word):
    return aux(list(secret), list(word), pool(secret, word))


def eval(t):
    return 10 if t is Correct else 1 if t is Present else 0


def iscore(secret, word):
    return sum(eval(t) for t in score(secret, word))


def lowest(secrets, word, current, acc):
    for secret in secrets:
        total = iscore(secret, word)
        if total < current:
            current, acc = total, [secret]
        elif total == current:
            acc = [secret, *acc]
    return acc


def evil(secrets, word):
    return lowest(secrets, word, 2**31 - 1, [])


def frequencies(secrets):
    letters = "".join(secrets)
    return {c: (len(letters) - letters.count(c)) / len(letters) for c in set(letters)}


def rank(frqs, s):
    total = 0
    for c in sorted(s):
        total += frqs[c]
    return total


def ranked_evil(secrets, word):
    frqs, words = frequencies(secrets), evil(secrets, word)
    best = max(rank(frqs, w) for w in words)
    return [w for w in words if rank(frqs, w) == best]
