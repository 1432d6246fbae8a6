## Widgets

ui-too-long = At most { $most } characters
