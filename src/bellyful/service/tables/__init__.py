"""Tables. `commands` is what can be asked of one, and `tables` finds it, in memory or in the store.

Each has a `referee`, which is built on a `keeper` that stores every change before anyone can hear of it, and
that on how it is `standing`. `state` is what a viewer is shown.
"""
