"""What runs beside a learner's Python code. Start with `guest.Guest`.

It needs Python 3.6 or later, and uses no signal, thread or process, so that it also runs in a browser.
"""
