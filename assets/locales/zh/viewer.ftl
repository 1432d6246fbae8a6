# The record viewer
file-open-path = 输入或粘贴文件的路径。
file-save-path = 输入或粘贴要保存到的路径。
file-replace = 替换文件
file-replace-text = { $name } 已经存在。要替换它吗？
viewer-back = 返回
