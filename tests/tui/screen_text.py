def screen_lines(app):
    """What the terminal shows, a string for each row."""
    return [strip.text for strip in app.screen._compositor.render_strips()]
