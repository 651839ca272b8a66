@rem npm scripts that serve begin with "exec", so that a signal sent to npm reaches Playpath
@rem instead of a shell. Windows has no such command: this one runs the rest of the line.
@%*
