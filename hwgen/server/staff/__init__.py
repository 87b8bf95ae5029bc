"""The pages that instructors and TAs use.

`live` keeps each class marked between requests, and `sight` cuts that down to what one person may see. Every page is
made from a `Sight`, and every decision is stored through `acts`, which checks it against one.
"""
