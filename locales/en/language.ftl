### The language itself. A translation has its glossary here.

# In its own words, as the settings list it.
language-name = English
# "ltr" or "rtl".
language-direction = ltr
# What stands between two sentences.
language-gap = { " " }
