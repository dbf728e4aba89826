# For the folders that hold JavaScript.

# Goes to that folder, with its locked packages installed and their programs in reach.
enter_npm_folder() {
  cd "$1" || return
  PATH=$PWD/node_modules/.bin:$PATH
  cat package.json package-lock.json | cmp --silent - node_modules/.installed && return
  npm ci --loglevel=error
  cat package.json package-lock.json >node_modules/.installed
}
