# The record viewer
file-open-path = Type or paste the path of the file.
file-save-path = Type or paste the path to save to.
file-replace = Replace the file
file-replace-text = { $name } already exists. Replace it?
viewer-back = Back
